uniform vec3 sun;

// air is the sky in a direction, and so also the fog in front of it. Light is linear until it is developed.
vec3 air(vec3 way) {
  float glow = max(dot(way, sun), 0.);
  vec3 horizon = mix(vec3(.60, .74, .93), vec3(1.05, .90, .72), glow * glow * glow);
  return mix(horizon, vec3(.10, .30, .80), 1. - exp(-3.2 * max(way.y, 0.))) + vec3(1, .8, .5) * .5 * pow(glow, 40.);
}

vec4 developed(vec3 light) {
  vec3 over = max(light - .7, 0.);
  return vec4(pow(light - over + over / (1. + over / .3), vec3(1. / 2.2)), 1);
}
