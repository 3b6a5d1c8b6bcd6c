// The exports of src/client/app/browser, for checking the page's scripts without a build.

export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function sizeLimit(name: string): number;
export function openFile(name: string, text?: string, error?: string): void;
export function openLink(fragment: string): void;
export function openPasted(text: string): void;
export function openRoom(link: string, token?: string): void;
export function socketOpened(): void;
export function socketHeard(text: string): void;
export function socketClosed(): void;
export function enterText(text: string): void;
export function undo(isRedo: boolean): void;
export function copied(news: string): void;
export function goBack(): void;
export function wake(): void;
export function saveNow(): void;
export function halt(): void;
