#include "stage/setup/zeroing.h"
#include "support/testing.h"

static void require_zeroed(const char *text, const char *wanted, const char *wanted_first) {
    buffer result = {0}, first_steps = {0};
    zero_variables(text, &result, &first_steps);
    buffer_add(&result, "", 1);
    buffer_add(&first_steps, "", 1);
    assert_string_equal(result.bytes, wanted ? wanted : text);
    assert_string_equal(first_steps.bytes, wanted_first ? wanted_first : "");
    buffer_free(&result);
    buffer_free(&first_steps);
}

#define EACH_OF(name) "for(int fauna_i=0;fauna_i<" name ".length();fauna_i++)" name "[fauna_i]="

TEST(variables_get_zeros) {
    require_zeroed("float a, b = f(1, 2), c; highp mat3 m;",
                   "float a=float(0), b = f(1, 2), c=float(0); highp mat3 m=mat3(0);", NULL);
    require_zeroed("void f() { for (float i, d; i++ < 9.;) { vec2 p; } }",
                   "void f() { for (float i=float(0), d=float(0); i++ < 9.;) { vec2 p=vec2(0); } }", NULL);
    require_zeroed("#define V vec3\nV a;", "#define V vec3\nV a=vec3(0);", NULL);
}

TEST(results_get_zeros) {
    require_zeroed("void f(out vec4 o, float a, inout int b, out lowp int c);\nvoid f(out vec4 o, float a, "
                   "inout int b, out lowp int c) {}",
                   "void f(out vec4 o, float a, inout int b, out lowp int c);\nvoid f(out vec4 o, float a, "
                   "inout int b, out lowp int c) {o=vec4(0);c=int(0);}",
                   NULL);
}

TEST(arrays_and_structs_get_zeros) {
    require_zeroed("int g[4]; void f() { float a[N], b; vec2[3] c; }",
                   "int g[4]; void f() { float a[N], b=float(0);" EACH_OF("a") "float(0); vec2[3] c;" EACH_OF(
                       "c") "vec2(0); }",
                   EACH_OF("g") "int(0);");
    require_zeroed("struct S { vec3 a, b; int c; } s; struct T { S in_it; }; T t;",
                   "struct S { vec3 a, b; int c; } s=S(vec3(0),vec3(0),int(0)); struct T { S in_it; }; T "
                   "t=T(S(vec3(0),vec3(0),int(0)));",
                   NULL);
}

TEST(all_else_is_left_alone) {
    const char *const texts[] = {
        "uniform float a; const int b = 1; precision highp float; layout(std140) uniform U { vec4 c; };",
        "// float a;\n/* int b; */ #define D float c; \\\n int d;\n",
        "#define E /* one\n float a; */ int b;\n",
        "float f(float x, vec2 y) { return float(x) + vec2[2](y, y)[0].x; }",
        "struct S { float a[2]; }; S s;",
        "float",
        "float a",
        "struct {",
        "void f(out",
        "/* float a;",
        "} } float a[;"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        require_zeroed(texts[i], NULL, NULL);
}

RUN_TESTS(CASE(variables_get_zeros), CASE(results_get_zeros), CASE(arrays_and_structs_get_zeros),
          CASE(all_else_is_left_alone))
