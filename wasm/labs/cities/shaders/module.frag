uniform highp sampler2DShadow shadows;
uniform highp sampler3D shade;
uniform mat4 sunView;
uniform vec3 eye, centre, size, shadeCorner, shadeSize;
uniform float sight, reach;

in vec3 place, facing, paint;
flat in int finish;
flat in float marker;
out vec4 pixel;

// joint is 1 on the lines at whole numbers, and fades where they are too fine to show.
float joint(float along, float width) {
  float blur = fwidth(along);
  return (1. - smoothstep(width - blur, width + blur, abs(fract(along + .5) - .5))) * (1. - smoothstep(.1, .4, blur));
}

float sunlit(vec3 n) {
  vec3 at = (sunView * vec4(place + n * .2, 1)).xyz * .5 + .5;
  vec2 texel = .75 / vec2(textureSize(shadows, 0));
  float lit = 0.;
  for (int i = 0; i < 4; i++) lit += texture(shadows, at + vec3(texel * (vec2(i & 1, i >> 1) * 2. - 1.), -.0002));
  return lit / 4.;
}

float hidden(vec3 at) { return texture(shade, ((at / size - shadeCorner) / shadeSize).xzy).r; }

void main() {
  vec3 way = normalize(place - eye), n = faceforward(normalize(facing), way, facing), colour = paint;
  float across = abs(n.x) > abs(n.z) ? place.z : place.x;
  float paved = max(joint(place.x, .02), joint(place.z, .02)), ribbed = joint(across * 2.5, .2);
  colour *= finish == 1 ? 1. - .16 * paved : finish == 2 ? 1.08 - .34 * ribbed : 1.;

  float open = (1. - .8 * hidden(place + n * size * .5)) * (1. - .25 * hidden(place + (n + vec3(0, 1.2, 0)) * size * .8));
  float near = 1. - smoothstep(.65 * reach, .95 * reach, length((place - centre).xz)); // shadows end before their map does, which moves by whole chunks
  vec3 ambient = mix(vec3(.68, .56, .46), vec3(.38, .47, .68), .5 + .5 * n.y) * (1. + .14 * n.x) * mix(.85, open, near);
  float lit = max(dot(n, sun), 0.) * mix(.7, sunlit(n), near);
  vec3 light = colour * (ambient + vec3(1., .86, .62) * 1.02 * lit);
  if (finish == 3) light = mix(light, air(reflect(way, n)), .15 + .6 * pow(1. - abs(way.y), 3.));
  light = mix(light, paint * (.85 + .15 * n.y + .08 * n.x), marker);

  float far = length((place - eye).xz) / sight;
  pixel = mix(developed(light), developed(air(way)), min(.3 * far * far + .75 * smoothstep(.6, 1., far), 1.));
}
