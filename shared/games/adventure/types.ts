import type { AdventureEvent } from './events';
import type { AdventureInput, AdventureSetup } from './schema';
import type { AdventureState } from './state';
import type { AdventureView } from './view';

export interface AdventureTypes {
  setup: AdventureSetup;
  state: AdventureState;
  input: AdventureInput;
  event: AdventureEvent;
  view: AdventureView;
}
