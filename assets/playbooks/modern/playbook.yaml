version: 1
extends: disguises
