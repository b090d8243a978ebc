export function tone(hz, seconds, rateHz, amplitude = 0.4) {
  return Float32Array.from(
    { length: Math.round(seconds * rateHz) },
    (_, i) => amplitude * Math.sin((2 * Math.PI * hz * i) / rateHz),
  );
}

export function interleave(channels) {
  return Float32Array.from(
    { length: channels.length * channels[0].length },
    (_, i) => channels[i % channels.length][Math.floor(i / channels.length)],
  );
}

/** The amplitude of one frequency in 16 kHz samples. */
export function amplitudeAt(hz, samples) {
  const sum = (wave) => samples.reduce((total, sample, i) => total + sample * wave((2 * Math.PI * hz * i) / 16_000), 0);
  return (2 * Math.hypot(sum(Math.sin), sum(Math.cos))) / samples.length;
}
