import random
import tracemalloc
from fractions import Fraction

import pytest
from support import LI_HANG, write

from perceptron import PerceptronError, read
from perceptron.files import cells

LI_HANG_AS_SAVED = [
    "3,3,1\n4,3,1\n1,1,-1",
    "3 , 3 , 1\r4 , 3 , 1\r1 , 1 , -1\r",
    "a;b;label\r\n3;3;1\r\n4;3;1\r\n1;1;-1\r\n",
    "\n3\t3\t1\n\n4\t\t3\t1\n1 1\t-1\n\n\x1a",
    "3,\t3,\t1\n4,\t3,\t1\n1,\t1,\t-1\n",
    "\ufeff3\uff0c3\uff0c1\n4\uff0c3,1\n\uff11\uff0c1\uff0c\u22121\n",
    "3\xa03\xa01\n4 3 1\n1 1 \u20131\n",
    '# say "hi\n3 3 1  # first\n4 3 1# second\n#1 2 3\n1 1 -1\n',
    "```\n3 3 1\n4 3 1\n1 1 -1\n```\n",
    "Homework 1, example 2\n\nx1,x2,label\n3,3,1\n4,3,1\n1,1,-1\n",
    "Homework 1\n3 3 1\n4 3 1\n1 1 -1\n",
    "Example data\n3 3 1\n4 3 1\n1 1 -1\n",
    "Homework 1 data\nx y label\n3 3 1\n4 3 1\n1 1 -1\n",
    "Points,,\n3,3,1\n4,3,1\n1,1,-1\n",
    "sep=;\nx;y;label\n3,0;3,00;1,0\n4;3;1\n1;1;-1\n",
    ",,,,\n,x1,x2,label,\n,3,3,1,\n,4,3,1\n,1,1,-1,\n,,,,\n",
    '"x, in cm" ,"y\nin cm","class"\n"3","3,0","a b"\n4,3,"A  b"\n1,1,a\n',
    '"x 1" "x 2" "y"\n3 3 "very good"\n4 3 "very good"\n1 1 "bad"\n',
    "3\t3\tclass 2\n4\t3\tclass 2\n1\t1\tclass 1\n",
    "3,3,Class #2\n4,3,Class #2\n1,1,Class #1\n",
    "3 3 C#\n4 3 C#\n1 1 C\n",
    "3 3 +1\n4 3 1.0\n1 1 -1.000\n",
    "3, 3, Yes\n4, 3, yes \n1, 1, NO\n",
    "3 3 \xe9\n4 3 e\u0301\n1 1 a\n",
    "3 3 +\n4 3 +\n1 1 \u2212\n",
    "3e0 .3E1 1\n4.000000000000000000e+00 3. 1\n2/2 +1 0\n",
    "Id,a,b,c\n1,3,3,1\n2,4,3,1\n3,1,1,-1\n",
    '"","a","b","c"\n"7",3,3,1\n"8",4,3,1\n"9",1,1,-1\n',
    "#,a,b,c\n1,3,3,1\n2,4,3,1\n3,1,1,-1\n",
    "\u7f16\u53f7,a,b,c\n1,3,3,1\n2,4,3,1\n3,1,1,-1\n",
    "S.No,a,b,c\n1,3,3,1\n2,4,3,1\n3,1,1,-1\n",
    "No,a,b,c\n1,3,3,1\n2,4,3,1\n3,1,1,-1\n",
    "a,b,c,PassengerId\n3,3,1,p1\n4,3,1,p2\n1,1,-1,p3\n",
    ",0,1,2\n0,3,3,1\n1,4,3,1\n2,1,1,-1\n",
    "0,1,label\n3,3,yes\n4,3,yes\n1,1,no\n",
    "+1 1:3 2:3\n+1 2:3 1:4 # a comment\n-1 1:1 2:1\n",
    "+1 0:3 1:3\n+1 0:4 1:3\n-1 0:1 1:1\n",
]


@pytest.mark.parametrize("text", LI_HANG_AS_SAVED)
def test_one_table_however_it_is_saved(text):
    data = read(write(text))
    assert (list(data.X), data.targets) == (LI_HANG[0], [1, 1, 0])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3 3 1\n4 1\n1 1 -1\n", "line 2: this has 2 cells and most rows have 3"),
        ("3 3\n4 3 1\n1 1 -1\n", "line 1: this has 2 cells"),
        ("3,3,1\n4,3,1,9\n1,1,-1\n", "line 2: this has 4 cells"),
        ("3;3;1\n4,3,1\n1,1,-1\n", "line 1: this has 1 cell "),
        ("3 3o 1\n4 3 1\n1 1 -1\n", "line 1: '3o' in column 2 is not a number"),
        ("x3 yes\n4 yes\n1 no\n", "line 1: 'x3'"),
        ("3kg 4kg a\n4 3 b\n1 1 c\n", "line 1: '3kg'"),
        ("3 3 1\n\n4 x3 1\n1 1 -1\n", "line 3: 'x3'"),
        ("3 3 1\n4 1_0 1\n1 1 -1\n", "line 2: '1_0'"),
        ("3 3 1\n4 1/0 1\n1 1 -1\n", "line 2: '1/0'"),
        ("3 inf 1\n4 3 1\n1 1 -1\n", "line 1: 'inf'"),
        ("a,b,c\n3,3,x\na,b,c\n1,1,y\n", "line 3: 'a'"),
        ("3,3,1\n#DIV/0!,3,1\n1,1,-1\n", "line 2: '#DIV/0!'"),
        ("3,3,1\n#N/A,3,1\n1,1,-1\n", "line 2: .* missing value .*--drop-missing"),
        ("NA NA NA\n4 3 1\n1 1 -1\n", "line 1: .* missing value"),
        ("3\t3\t1\n4\t\t1\n1\t1\t-1\n", "line 2: column 2 has a missing value"),
        ("3,3,1\n4,3,\n1,1,-1\n", "line 2: column 3 has a missing value"),
        ("3 3 1\n4 3 l\n1 1 -1\n", "line 2: the label 'l' is not a number"),
        ("kind,x,y\na,1,0\nb,2,1\n", "line 2: .* holds text .*--label kind"),
        ("0 0.5\n0 1.5\n1 2.5\n1 3.5\n", "does not look like a label.*try --label 1 "),
        ("class,a,b\n0,0,0\n1,1,1\n", "try --label class "),
        ("y,x1,x2\n0,0,0\n1,1,1\n", "try --label y "),
        ("a;b;c\n1,234;2;1\n5;6;-1\n", "line 2: '1,234' may mean 1.234 or 1234"),
        ("a;b;c\n1,5;2;1\n1.234;6;-1\n", "line 2: '1,5' has a comma, and '1.234' on line 3"),
        ("3,3 1\n4,3 1\n1,1 -1\n", "line 1: '3,3' may be one number or two"),
        ("x,y,label\n1,5,2,5,1\n0,5,1,5,0\n", "line 1: this has 3 names for 5 columns"),
        ('"a" "b"\n"7" 3 1\n"9" 1 0\n', "line 1: this has 2 names for 3 columns"),
        ("0,1,2\n3,3,1\n4,3,1\n1,1,0\n2,1,0\n", "line 1: this may be a sample or a header"),
        ('3,3,a\n4,3,"a\n1,1,b\n', "line 2: a cell cannot be read"),
        ("2023,2024,result\n1,2,a\n2,3,a\n5,6,b\n6,7,b\n", "line 1: this may be a sample or"),
        ("1 a\n2 a\n3 a\n4 b\n5 b\n6 b\n21 Total\n", "line 7: the label 'Total' is on no other"),
        ("a;b\n1.200;ja\n950;nein\n", r"line 2: '1.200' may mean 1.2000 or 1200"),
        ("0,0\t-1\n1,1\t1\n", "line 1: '0,0' may be one number or two"),
        ("y,a,b\n0,0,0\n1,1,1\n", "try --label y "),
        ("h,w,sex\ncm,kg,\n170,60,f\n180,80,m\n", "line 2: "),
        ("1\n2\n", "no features"),
        ("", "no rows"),
        ("a,b,c\n", "no rows"),
        ("1 1:3 1:4\n", "line 1: index 1 comes twice"),
        ("1 1:3\n0 7\n", "line 2: '7' is not index:value"),
        (b"3 3 a\n4 3 \xe9\n", "line 2: this is not utf-8 text.*--encoding"),
        ("3 3 1\n".encode("utf-16"), "--encoding"),
        ("3 3 1\n".encode("utf-16-le"), "--encoding"),
        (b"PK\x03\x04....", "a workbook"),
        ("[[3, 3, 1], [1, 1, 0]]", "JSON"),
        ("@relation r\n@attribute a real\n@data\n1,0\n", "ARFF"),
    ],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(PerceptronError, match=message):
        read(write(text))


@pytest.mark.parametrize(
    "text",
    [
        "1 1 1\n1e999999999 1 0\n",
        "1 1 1\n1e-999999999 1 0\n",
        "1 1 1\n1 1 1e999999999\n",
        f"1 1 1\n{'9' * 5000} 1 0\n",
        "1 1:1\n0 4000000000:1\n",
        "1 1:1\n" * 300 + "0 99999:1\n",
        " ".join(f"1/{n}" for n in range(1, 2000)) + " 1\n",
    ],
    ids=range(7),
)
def test_input_past_a_limit_is_refused_in_little_memory(text):
    tracemalloc.start()
    with pytest.raises(PerceptronError, match="past the limit"):
        read(write(text))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5_000_000


def test_too_many_cells(monkeypatch):
    monkeypatch.setattr(cells, "MAX_CELLS", 10)
    with pytest.raises(PerceptronError, match=r"line 4: .* 10 cells"):
        read(write("1 2 3\n" * 4))


TABLE = "id,kind,a,b,note\n1,x,1.5,2,ok\n2,y,?,4,\n3,z,5,6,ok\n4,X,7,8,fine\n"


def test_columns_and_classes_can_be_chosen():
    data = read(write(TABLE), label="KIND", features="b,3", classes="z,x")
    assert (data.features, data.classes, data.y) == (["b", "a"], ["z", "x"], ["x", "z", "x"])
    assert list(data.X) == [[2, Fraction(3, 2)], [6, 5], [8, 7]]
    assert data.notes == ["1 row of other classes"]


def test_one_class_against_the_rest_without_missing_rows():
    data = read(write(TABLE), label=2, features=["id", "3-4"], positive="z", drop_missing=True)
    assert (data.features, data.y) == (["id", "a", "b"], ["not z", "z", "not z"])
    assert data.notes == ["1 row with a missing value"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"label": "knid"}, "no column 'knid'"),
        ({"label": 0}, "give 1 to 5"),
        ({"features": "3-99999999999"}, "give 1 to 5"),
        ({"features": "3,3"}, "twice"),
        ({"features": "2-3"}, "is the label"),
        ({"classes": "x,w"}, "no row has 'w'"),
        ({"classes": "x,X"}, "two or more different"),
        ({"classes": "x,y", "positive": "x"}, "only one"),
        ({"encoding": "rot13"}, "not known"),
    ],
)
def test_bad_choices(options, message):
    with pytest.raises(PerceptronError, match=message):
        read(write(TABLE), **{"label": 2} | options)


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t"])
def test_a_hash_in_a_name_is_no_comment(separator):
    text = "area,# of rooms,sold\n10,1,0\n12,6,1\n".replace(",", separator)
    assert read(write(text)).features == ["area", "# of rooms"]


def test_a_named_encoding():
    assert read(write("1 是\n2 否\n".encode("gbk")), encoding="gbk").y == ["是", "否"]


def test_libsvm_fills_in_zeros():
    assert list(read(write("1 3:2\n0\n0 1:.5\n")).X) == [[0, 0, 2], [0, 0, 0], [0.5, 0, 0]]


def test_the_report_says_what_was_read(cli):
    assert cli("examples/fruit.csv").splitlines()[:3] == [
        "examples/fruit.csv: 6 rows, 2 features (width, height)",
        "Classes: lemon (3 rows), orange (3 rows, positive)",
        "Left out: the id column 1 ('Id')",
    ]


def test_a_column_that_counts_the_rows_is_pointed_out(cli):
    write("".join(f"{k} {k % 3} {k % 2}\n" for k in range(1, 11)))
    assert "x1 counts the rows" in cli("data.txt")


def test_mangled_text_gives_data_or_our_own_error():
    rng, outcomes = random.Random(0), set()
    pieces = [*'0123456789.,;:"#-+e/?x \t\n\r\ufeff\u2212\xb2\u0663', "\n\n", "1e400", "id", ",,"]
    for _ in range(4000):
        text = list(rng.choice(LI_HANG_AS_SAVED))
        for _ in range(rng.randint(1, 6)):
            k = rng.randrange(len(text) + 1)
            text[k : k + rng.choice([0, 1, 1, 8])] = rng.choices(pieces, k=rng.randint(0, 2))
        try:
            data = read(write("".join(text)), drop_missing=rng.random() < 0.3)
        except PerceptronError:
            outcomes.add("refused")
        else:
            assert len(data.X) == len(data.y) > 0
            assert {len(row) for row in data.X} == {len(data.features)}
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
