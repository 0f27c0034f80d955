void mainImage(out V color, vec2 pixel) { color = V(iFrame + 1, floor(pixel), 0); }
