// Asks for the program at once, while the other scripts are still on their way.
// A preload link would do the same, but Safari does not hand its answer to fetch(), and so downloads twice.

export const programResponse = fetch("snake.wasm");

// main.js reports a failure when it comes to use the answer.
programResponse.catch(() => {});
