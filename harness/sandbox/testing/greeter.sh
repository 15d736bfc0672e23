#!/bin/bash
# Prompts for a name and greets it.
printf 'Name? '
read -r name
echo "Hello, $name"
