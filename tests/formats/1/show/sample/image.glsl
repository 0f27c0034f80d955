void mainImage(out V color, vec2 pixel) {
    Pair own; /* zeros */
    halve(texture(iChannel1, vec2(1.0)).r, halves[1]);
    color = V(2.0 * halves[1], own.other, texture(iChannel1, vec2(1.0)).g, 0);
}
