offense: [{call: field-goal/open}]
