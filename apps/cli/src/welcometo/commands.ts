export function addCommands(): void {}
