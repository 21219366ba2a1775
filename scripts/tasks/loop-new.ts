// npm runs scripts in the root, but a folder is named from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../../packages/loop-tools/src/bin/loop-new.ts');

export {};
