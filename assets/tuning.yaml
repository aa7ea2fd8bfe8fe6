version: 1
grip: 7
