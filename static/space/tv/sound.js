// Synthesised sound. Nothing is made, not even the audio context, until someone asks for it.

const VOLUME = 0.22;
const SILENT = 0.001;

// A voice is [wave, first pitch, last pitch, start, length], in hertz and seconds.
// For "noise" the pitches sweep a filter.
const tune = (wave, beat, ...pitches) =>
  pitches.map((pitch, index) => [wave, pitch, pitch, index * beat, beat * 1.8]);

const SOUNDS = {
  blip: [["triangle", 520, 780, 0, 0.12]],
  hit: [["square", 900, 200, 0, 0.2], ["noise", 2500, 300, 0.22, 0.25]],
  crash: [["noise", 1800, 90, 0.2, 0.8], ["sine", 130, 35, 0.2, 0.5]],
  explosion: [["noise", 4000, 50, 0, 1.6], ["sawtooth", 110, 25, 0, 1.2]],
  roar: [["sawtooth", 170, 60, 0, 0.8], ["sawtooth", 181, 55, 0, 0.8], ["noise", 900, 200, 0, 0.7]],
  powerUp: [["sawtooth", 110, 880, 0, 0.9], ["square", 165, 1320, 0.1, 0.9]],
  droop: [["triangle", 420, 110, 0, 0.5]],
  flip: [["noise", 600, 6000, 0, 0.25], ["triangle", 660, 660, 0.2, 0.3]],
  dice: [0, 0.09, 0.2, 0.34, 0.52].map((start) => ["noise", 5000, 1500, start, 0.06]),
  march: [0, 0.18, 0.27, 0.36].map((start) => ["noise", 3000, 800, start, 0.12]),
  siren: tune("triangle", 0.22, 740, 554, 740, 554),
  heal: tune("sine", 0.09, 523, 659, 784, 1047),
  twist: tune("sawtooth", 0.32, 311, 262, 370),
  menace: [...tune("sawtooth", 0.3, 98, 98, 104, 73), ["noise", 900, 60, 0.55, 0.8]],
  fanfare: tune("square", 0.12, 392, 523, 659, 784),
  victory: tune("square", 0.17, 392, 523, 659, 784, 659, 784, 1047, 1047),
  defeat: tune("sawtooth", 0.42, 233, 220, 208, 196),
};

let audio = null;
let noise = null;

function whiteNoise() {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  return buffer;
}

function playVoice([wave, from, to, delay, length]) {
  const start = audio.currentTime + delay;
  const sweep = (setting, first, last) =>
    setting.setValueAtTime(first, start).exponentialRampToValueAtTime(last, start + length);

  const isNoise = wave === "noise";
  const source = isNoise
    ? new AudioBufferSourceNode(audio, { buffer: noise, loop: true })
    : new OscillatorNode(audio, { type: wave });
  const pitched = isNoise ? source.connect(new BiquadFilterNode(audio)) : source;
  const envelope = new GainNode(audio);
  sweep(pitched.frequency, from, to);
  sweep(envelope.gain, VOLUME, SILENT);
  pitched.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

export function play(name) {
  if (audio) SOUNDS[name].forEach(playVoice);
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#sound");
  if (!button) return;
  audio?.close();
  audio = audio ? null : new AudioContext();
  button.setAttribute("aria-pressed", audio !== null);
  if (audio) noise ??= whiteNoise();
  play("fanfare");
});
