version: 1
description: Five-minute quarters and sudden death, for a quick game

quarter_seconds: 300
overtime: sudden-death
overtime_seconds: 300
warning_seconds: 60
