package tab

// Undrawn is a script that makes each of WebGL's draw calls with nothing in it, so that software keeps up the frame rate of a graphics card.
const Undrawn = `{
	const gl = WebGL2RenderingContext.prototype, { drawElementsInstanced, drawArrays } = gl;
	gl.drawElementsInstanced = function (mode, count, type, offset) { drawElementsInstanced.call(this, mode, count, type, offset, 0); };
	gl.drawArrays = function (mode) { drawArrays.call(this, mode, 0, 0); };
}`
