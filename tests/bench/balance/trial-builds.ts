export function buildOf(gear, [str, dex, mnd, spr], heroClass = 'warden') {
  const backpack = ['health-potion', 'health-potion'];
  return {
    name: 'Trial',
    description: '',
    class: heroClass,
    attributes: { str, dex, mnd, spr },
    gear: { ...gear, backpack },
  };
}

export function describe({ attributes, gear, class: heroClass }) {
  const { backpack, ...worn } = gear;
  return [heroClass, Object.values(attributes).join('/'), ...Object.values(worn), ...backpack].join(
    ', ',
  );
}
