version: 1
extends: none
