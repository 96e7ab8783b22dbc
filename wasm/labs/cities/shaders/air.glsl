uniform vec3 sun;

// air is the sky in a direction, and so also the fog in front of it. Light is linear until it is developed.
vec3 air(vec3 way) {
  float glow = max(dot(way, sun), 0.);
  vec3 horizon = mix(vec3(.74, .83, .95), vec3(1.05, .93, .80), glow * glow);
  return mix(horizon, vec3(.16, .38, .86), pow(smoothstep(0., .9, way.y), .6)) + vec3(1, .8, .5) * .5 * pow(glow, 40.);
}

vec4 developed(vec3 light) {
  vec3 over = max(light - .7, 0.);
  return vec4(pow(light - over + over / (1. + over / .3), vec3(1. / 2.2)), 1);
}
