/** One voice: a tone, or noise through a filter, that glides between two pitches and dies away. */
export type Voice = readonly [
  wave: OscillatorType | 'noise',
  fromHertz: number,
  toHertz: number,
  seconds: number,
  loudness: number,
  delay?: number,
];

export function tune(wave: OscillatorType, notes: number[], gap: number, ring: number): Voice[] {
  return notes.map((hertz, index) => [wave, hertz, hertz, ring, 0.2, index * gap]);
}

const SOUNDS = {
  step: [
    ['sine', 210, 110, 0.07, 0.35],
    ['noise', 1400, 700, 0.03, 0.12],
  ],
  slide: [['noise', 2400, 900, 0.3, 0.2]],
  tick: [
    ['triangle', 900, 600, 0.03, 0.12],
    ['triangle', 700, 450, 0.04, 0.12, 0.07],
  ],
  bead: [
    ['sine', 2350, 2330, 0.16, 0.16],
    ['sine', 3620, 3600, 0.09, 0.08],
    ['sine', 2640, 2620, 0.28, 0.14, 0.09],
  ],
  shuffle: tune('sine', [2400, 3100, 2700, 3400, 2250, 2900], 0.045, 0.07),
  state: [
    ['triangle', 147, 196, 0.3, 0.3],
    ['sine', 294, 392, 0.3, 0.1],
  ],
  warning: [
    ['sawtooth', 82, 165, 0.7, 0.14],
    ['sine', 110, 220, 0.7, 0.3],
  ],
  swing: [['noise', 500, 2600, 0.2, 0.4]],
  shot: [
    ['triangle', 520, 160, 0.12, 0.3],
    ['noise', 3800, 1500, 0.25, 0.2],
  ],
  rumble: [
    ['noise', 260, 60, 0.6, 1],
    ['sine', 75, 38, 0.6, 0.6],
  ],
  hit: [
    ['sine', 170, 48, 0.22, 0.8],
    ['noise', 1500, 300, 0.14, 0.6],
  ],
  guard: [
    ['square', 620, 600, 0.09, 0.08],
    ['sine', 1480, 1460, 0.35, 0.18],
    ['sine', 2210, 2190, 0.22, 0.1],
  ],
  dodge: [['noise', 3200, 700, 0.22, 0.35]],
  heal: tune('sine', [523, 659, 880], 0.07, 0.35),
  charm: tune('triangle', [440, 587], 0.06, 0.2),
  gear: [
    ['noise', 900, 500, 0.08, 0.3],
    ['sine', 1250, 1230, 0.12, 0.1, 0.06],
  ],
  summon: [
    ['sawtooth', 90, 360, 0.35, 0.1],
    ['sine', 180, 720, 0.35, 0.2],
  ],
  fall: [
    ['triangle', 260, 45, 0.55, 0.45],
    ['noise', 600, 90, 0.5, 0.5],
  ],
  phase: [
    ['sawtooth', 73, 69, 1.3, 0.16],
    ['sawtooth', 110, 104, 1.3, 0.12],
    ['noise', 300, 50, 1, 0.9],
  ],
  refusal: [['triangle', 165, 140, 0.12, 0.25]],
  victory: tune('triangle', [392, 523, 659, 784, 1047], 0.12, 0.8),
  defeat: tune('triangle', [330, 294, 247, 165], 0.24, 0.9),
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof SOUNDS;

const SILENCE = 0.0001;
const ATTACK_SECONDS = 0.006;

let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

function openAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

/** Plays one of the named sounds, or a game's own voices. */
export function playSound(sound: Sound | readonly Voice[], volume: number, afterSeconds = 0): void {
  if (volume === 0) return;
  const { context, noise } = (audio ??= openAudio());
  // A browser keeps a page silent until it has been touched.
  if (context.state === 'suspended') void context.resume();
  const voices: readonly Voice[] = typeof sound === 'string' ? SOUNDS[sound] : sound;
  for (const [wave, from, to, seconds, loudness, delay = 0] of voices) {
    const start = context.currentTime + afterSeconds + delay;
    const pitched =
      wave === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass' })
        : new OscillatorNode(context, { type: wave });
    const source =
      pitched instanceof OscillatorNode
        ? pitched
        : new AudioBufferSourceNode(context, { buffer: noise });
    if (source !== pitched) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness * volume, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, start + seconds * 1.4);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + seconds * 1.4);
  }
}
