#include "io/csv.h"
#include "support/testing.h"

static char separator_of(const char *text) {
    csv table;
    write_text("table.csv", text);
    require(csv_open(&table, "table.csv", 1000, NULL));
    char separator = table.separator;
    csv_close(&table);
    return separator;
}

TEST(a_title_does_not_choose_the_separator) {
    require(separator_of("Mouse 3, left view\nx;y\n1,5;2,5\n3,5;4,5\n") == ';');
    require(separator_of("Mouse 3, left view\n1,5\t2,5\n3,5\t4,5\n") == '\t');
    require(separator_of("Mouse 3; left view\nx,y\n1.5,2.5\n3.5,4.5\n") == ',');
}

TEST(a_name_stays_text_in_a_spreadsheet) {
    buffer row = {0};
    csv_add_text(&row, "=SUM(1,2)");
    csv_add_text(&row, "-hip");
    csv_add_text(&row, "");
    csv_add_text(&row, "a-b");
    buffer_add(&row, "", 1);
    assert_string_equal((const char *)row.bytes, "\"'=SUM(1,2)\"'-hipa-b");
    buffer_free(&row);
}

RUN_TESTS(CASE(a_title_does_not_choose_the_separator), CASE(a_name_stays_text_in_a_spreadsheet))
