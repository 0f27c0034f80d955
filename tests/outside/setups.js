// Has glslangValidator and Chromium's WebGL 2 compile every tab of every Setup, with Common before the uniforms.
// Usage: node setups.js FOLDER
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { launchBrowser } from './browser.js';

const OPENING = '#version 300 es\nprecision highp float;\nprecision highp int;\n';
const UNIFORMS = `
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
`;
const ENDING = '\nout vec4 outColor;\nvoid main() { mainImage(outColor, gl_FragCoord.xy); }\n';

/** @param {string} folder @returns {string[]} */
function tabsUnder(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? tabsUnder(path) : path.endsWith('.glsl') ? [path] : [];
  });
}

/** @param {string} path */
function wholeShader(path) {
  const common = join(dirname(path), 'common.glsl');
  const own = basename(path) === 'common.glsl' ? 'void mainImage(out vec4 c, vec2 p) { c = p.xyxy; }'
    : readFileSync(path, 'utf8');
  return OPENING + (existsSync(common) ? readFileSync(common, 'utf8') : '') + UNIFORMS + own + ENDING;
}

/** Each of these gives the complaint, or '' if there is none. @param {string} text */
function glslang(text) {
  const result = spawnSync('glslangValidator', ['--stdin', '-S', 'frag'], { input: text, encoding: 'utf8' });
  return result.status === 0 ? '' : result.stdout || String(result.error);
}

/** Runs in the page. @param {string} text */
function webgl(text) {
  const gl = globalThis.document.createElement('canvas').getContext('webgl2');
  if (!gl) return 'there is no WebGL 2';
  const program = gl.createProgram();
  /** @type {[number, string][]} */
  const stages = [[gl.VERTEX_SHADER, '#version 300 es\nvoid main() { gl_Position = vec4(0); }'],
    [gl.FRAGMENT_SHADER, text]];
  for (const [stage, source] of stages) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return gl.getShaderInfoLog(shader) || 'refused';
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? '' : gl.getProgramInfoLog(program) || 'not linked';
}

const browser = await launchBrowser(), page = await browser.newPage();
const tabs = tabsUnder(process.argv[2]);
let failed = 0;
for (const path of tabs) {
  const text = wholeShader(path);
  for (const [name, complaint] of [['glslangValidator', glslang(text)], ['WebGL 2', await page.evaluate(webgl, text)]])
    if (complaint) console.log(`FAILED ${++failed}: ${name}: ${path}: ${complaint}`);
}
await browser.close();
console.log(`setups: ${2 * tabs.length - failed} passed, ${failed} failed`);
process.exitCode = tabs.length && !failed ? 0 : 1;
