"""What the files describe: playbooks, plays, formations, call sheets, teams and rules."""
