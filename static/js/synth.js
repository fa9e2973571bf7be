// Synthesised sound. Nothing is made, not even the audio context, until someone asks for it.

const VOLUME = 0.22;
const SILENT = 0.001;

// A voice is [wave, first pitch, last pitch, start, length], in hertz and seconds.
// For "noise" the pitches sweep a filter.
export const tune = (wave, beat, ...pitches) =>
  pitches.map((pitch, index) => [wave, pitch, pitch, index * beat, beat * 1.8]);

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

export const isOn = () => audio !== null;

/** A browser lets sound begin only during a tap. */
export function switchSound(on) {
  audio?.close();
  audio = on ? new AudioContext() : null;
  if (audio) noise ??= whiteNoise();
}

export function playVoices(voices) {
  if (!audio) return;
  audio.resume(); // A phone suspends it while the page is hidden.
  voices.forEach(playVoice);
}
