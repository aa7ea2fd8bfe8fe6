# Each play runs the first half second of the ordinary play that its `shows-` tag names.
version: 1
extends: shipped
