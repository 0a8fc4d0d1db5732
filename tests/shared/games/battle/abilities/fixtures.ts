export const condition = (id, more) => ({ id, name: id, ...more });
export const weapon = (id, more) => ({ id, name: id, family: 'light', attack: {}, ...more });
export const action = (id, effects, more) => ({
  ...{ id, name: id, common: true, wheel_cost: 1, target: 'enemy', range: 9, effects },
  ...more,
});
export const harm = (amount, more) => ({ action: 'damage', amount, ...more });
