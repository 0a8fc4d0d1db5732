/** Files that open in Beadwheel on a double click. */
export const OWN_TYPES = [
  { ext: ['beadwheel'], name: 'Beadwheel backup', mimeType: 'application/x-beadwheel' },
  {
    ext: ['dd2vtt', 'uvtt', 'df2vtt'],
    name: 'Universal VTT map',
    mimeType: 'application/x-universal-vtt',
  },
];

/** Files that belong to other programs. Beadwheel is only offered under “Open with”. */
export const OTHER_TYPES = [
  { ext: ['tmx', 'tmj'], name: 'Tiled map', mimeType: 'application/x-tiled-tmx' },
  { ext: ['yaml', 'yml'], name: 'YAML content', mimeType: 'application/x-yaml' },
  { ext: ['json'], name: 'JSON content or match', mimeType: 'application/json' },
];
