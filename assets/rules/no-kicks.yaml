version: 1
description: No kickoffs, punts or field goals

kicks: false
