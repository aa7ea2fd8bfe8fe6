version: 1
mirror: twins
