// Draws the wave that a Water3D moves bodies with. water_surface.gd sets the uniforms.
shader_type spatial;
render_mode cull_disabled;

uniform vec4 color : source_color = vec4(0.05, 0.4, 0.6, 0.7);
uniform float time;
uniform float wave_height;
uniform float wave_period = 4.0;
uniform float wave_length = 12.0;
uniform vec2 wave_direction = vec2(1.0, 0.0);
uniform vec3 current;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
	vec2 turns_per_metre = wave_length > 0.0 ? normalize(wave_direction) / wave_length : vec2(0.0);
	float angle = TAU * (time / wave_period - dot(place, turns_per_metre));
	VERTEX.y += wave_height / 2.0 * sin(angle);
	vec2 downhill = wave_height / 2.0 * cos(angle) * TAU * turns_per_metre;
	NORMAL = normalize(vec3(downhill.x, 1.0, downhill.y) * mat3(MODEL_MATRIX));
}

void fragment() {
	// Faint ripples, which drift with the current.
	vec2 p = 2.5 * (place - current.xz * time);
	float ripple = sin(p.x + 1.5 * sin(0.7 * p.y + time)) * sin(p.y + 1.5 * sin(0.6 * p.x - time));
	ALBEDO = color.rgb + 0.07 * smoothstep(0.4, 1.0, ripple);
	ALPHA = color.a;
	ROUGHNESS = 0.15;
}
