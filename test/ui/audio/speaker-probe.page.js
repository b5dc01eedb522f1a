// Runs in the page before its own scripts. `speakers()` tells what the page is sending to them.
{
  const { connect } = AudioNode.prototype;
  let analyser;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode && this.context instanceof AudioContext)
      connect.call(this, (analyser ??= this.context.createAnalyser()));
    return connect.call(this, to, ...rest);
  };
  globalThis.speakers = () => {
    if (analyser?.context.state !== "running") return analyser?.context.state ?? "unopened";
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.003) ? "sounding" : "silent";
  };
}
