export interface Finding {
  severity: 'error' | 'warning';
  path: (string | number)[];
  message: string;
}

export function error(path: Finding['path'], message: string): Finding {
  return { severity: 'error', path, message };
}

export function warning(path: Finding['path'], message: string): Finding {
  return { severity: 'warning', path, message };
}

export function under(path: Finding['path'], findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, path: [...path, ...finding.path] }));
}
