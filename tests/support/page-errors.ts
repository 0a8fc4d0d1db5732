import type { Page } from '@playwright/test';

/** Collects uncaught exceptions and logged errors, such as breaches of the content policy. */
export function collectErrors(page: Page, errors: string[]): void {
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    // A browser logs each attempt to reconnect to a host that a test has stopped.
    const isReconnect = message.text().startsWith('WebSocket connection to');
    if (message.type() === 'error' && !isReconnect) errors.push(message.text());
  });
}
