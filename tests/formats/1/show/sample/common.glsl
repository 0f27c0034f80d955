#define V vec4
struct Pair { float one, other; };
float halves[2];
void halve(float whole, out float part) { part += whole / 2.0; }
