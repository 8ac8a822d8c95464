// What has passed, failed and been skipped so far.
export const totals = { passed: 0, failed: 0, skipped: [] };
