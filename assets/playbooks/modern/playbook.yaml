version: 1
extends: shipped
