import { Option } from 'commander';
import { MODELS } from '#shared/content/editing';

export function gameOption(description: string): Option {
  return new Option('--game <game>', description).choices(MODELS.map(({ game }) => game));
}
