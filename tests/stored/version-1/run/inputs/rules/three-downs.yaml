version: 1
downs: 3
overtime: none
