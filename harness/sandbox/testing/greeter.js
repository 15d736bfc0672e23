// Prompts for a name and greets it.
process.stdout.write("Name? ");
process.stdin.once("data", (name) => process.stdout.write(`Hello, ${name}`));
