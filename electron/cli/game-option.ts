import { Option } from 'commander';
import { models } from '#electron/host/catalog';

export function gameOption(description: string): Option {
  return new Option('--game <game>', description).choices(models.map(({ game }) => game));
}
