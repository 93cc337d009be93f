"""A pack comes from a stranger: its mistakes are named, and it can neither run code nor take for ever."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from corpus.errors import UmpireError
from engine.checks.budget import Budget, TooMuchWork
from engine.checks.expressions import ARGUMENTS
from engine.checks.pack_checks import checks_of
from engine.checks.remedies import remedies
from engine.checks.runner import run_check
from kb.sources import PackFault, Source
from tests.checks.packs import CLAUSE, check, pack, rule

FACTS = "facts: {n: {whole: [0, 9], default: 0}, side: {choice: [red, blue], default: red}}\n"
TABLE = f"clause: {CLAUSE}\ncolumns: [roll, hits]\nrows: [[1-3, 0], [4+, many]]"


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("side.upper()", "unknown function"),
        ("side.__class__", "Attribute"),
        ("f'{n}'", "JoinedStr"),
        ("open('notes.txt')", "unknown function"),
        ("(lambda: 1)", "Lambda"),
        ("9 ** 9 ** 9", "Pow"),
        ("1 << 99", "LShift"),
        ("1e999", "Constant"),
        ("side * 99999", "no number"),
        ("('%9999999d' % 1)", "no number"),
        ("([1] * 99999)", "no number"),
        ("999999 * 999999 * 999999", "larger than"),
        ("([[1], [2]])", "no other list"),
        ("-" * 900 + "1", "nested|cannot be read"),
        ("(" * 400 + "1" + ")" * 400, "cannot be read"),
        ("1 + " * 400 + "1", "1000 characters"),
        ("chance(999d6 > 1)", "0 to 100"),
        ("chance(90d900 > 1)", "steps"),
        ("chance(d99 + d99 + d99 + d99 > 1)", "steps"),
        ("chance(sum(d6 for x in [1, 2]) > 1)", "each item"),
        ("2d6", "only within"),
        ("chance(2d6)", "needs a condition"),
        ("n = 1", "Compare with =="),
        ("1 / n", "division by zero"),
        ("m + 1", "“m” is not among n, side"),
        ("side == 'rde'", "“rde” is not among red and blue"),
        ("side in ['red', 'bleu']", "“bleu”"),
        ("reading('cc-gap-expenditure-in-place') == 'any'", "“any”"),
        ("number('paces')", "“paces”"),
        ("cell('fire', 1, 'hit')", "“hit”"),
        ("cell('fire', 4) + 1", "“many” is no number"),
        ("cell('fire', n) == 'mayn'", "“mayn”"),
        ("stated(1)", "name of a fact"),
        ("abs()", "arguments"),
    ],
)
def test_a_bad_expression_names_its_file_line_and_field(formula, words):
    with pytest.raises(PackFault, match=words) as fault:
        rule(f"{FACTS}rules:\n- step: First.\n- value: >-\n    {formula}", tables_fire=TABLE)
    assert (fault.value.file, fault.value.line, fault.value.field) == ("checks/it.yaml", 6, "rules.1.value")


@pytest.mark.parametrize(
    ("body", "field", "words"),
    [
        ("rules: [{allow: '{n.__class__}'}]", "rules.0.allow", "Attribute"),
        ("rules: [{allow: '{1:>99999999}'}]", "rules.0.allow", "cannot be read"),
        ("rules: [{allow: {en: Fine, de: 'Gut {'}}]", "rules.0.allow.de", "no partner"),
        ("rules: [{allow: Yes, if the dice agree}]", "rules.0.if the dice agree", "quotation marks"),
        ("rules: [{allow: Yes, forbid: No}]", "rules.0", "only one of"),
        ("rules: [{allow: Yes, if: }]", "rules.0", "if is empty"),
        ("rules: [{allow: Yes, clause: cc-fog}]", "rules.0.clause", "cc-fog"),
        ("rules: [{allow: Yes, clause: '{1}'}]", "rules.0.clause", "unknown id 1"),
        ("rules: [{silent: cc-gap-fog}]", "rules.0.silent", "cc-gap-fog"),
        ("rules: [{use: it}]", "rules.0.use", "it → it"),
        ("rules: [{use: other}]", "rules.0.use", "unknown id other"),
        ("rules: [{value: x}, {set: {x: 1}}]", "rules.0.value", "not been set"),
        ("let: {a: b, b: a}\nrules: [{value: a}]", "let.a", "before `let`"),
        ("facts: {json: }\nrules: [{value: 1}]", "facts.json", "taken"),
        ("facts: {n: {whole: [1, 3], default: 4}}\nrules: [{value: n}]", "facts.n.default", "1 to 3"),
        ("facts: {n: {table: units}}\nrules: [{value: n}]", "facts.n", "units"),
        ("title: Nothing", "rules", "empty"),
    ],
)
def test_a_bad_rule_names_its_field(body, field, words):
    with pytest.raises(PackFault, match=words) as fault:
        rule(body)
    assert fault.value.field == field


def test_an_id_in_two_files_is_refused():
    with pytest.raises(PackFault, match=r"checks/b\.yaml, line 2, field twin\.id: this id is used twice"):
        checks_of(pack(checks_a="- id: twin", checks_b="- id: other\n- id: twin"))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20)), "values"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)), "nested"),
        ("[" * 200_000, "nest"),
        ("&loop [*loop]", "unknown id"),
        ("a: 1\n---\nb: 2", "one YAML document"),
        ("a: \x00", "not valid YAML"),
        ("a:\xa01\nb: 2", "no-break space"),
        ("a: \ud800", "not valid YAML"),
    ],
    ids=range(8),
)
def test_yaml_past_the_limits_is_refused(text, words):
    with pytest.raises(PackFault, match=words):
        Source("x.yaml", text).data()


def test_checks_that_take_too_long_to_read_are_refused(monkeypatch):
    monkeypatch.setattr("engine.checks.pack_checks.MOST_SECONDS", -1)
    with pytest.raises(PackFault, match="seconds"):
        check("rules: [{value: 1}]")


def test_yaml_keeps_what_was_typed_and_builds_no_objects():
    text = "[6.10, 3:1, No, 010, 2024-01-01, 6.3, -2, true, !!python/name:os.getcwd x]"
    assert Source("x.yaml", text).data() == ["6.10", "3:1", "No", "010", "2024-01-01", 6.3, -2, True, "x"]


DOUBLING = "let:\n  a0: 1\n" + "".join(f"  a{n + 1}: a{n} - a{n}\n" for n in range(40))
LOOPS = "{for: 'x in [1, 2, 3, 4, 5, 6, 7, 8, 9]', rules: [" * 12 + "{}" + "]}" * 12


@pytest.mark.parametrize("body", [f"{DOUBLING}rules: [{{value: a40}}]", f"rules: [{LOOPS}]"], ids=["let", "for"])
def test_endless_work_is_cut_short(body):
    with pytest.raises(TooMuchWork):
        run_check(check(body), {}, budget=Budget(20_000))


def test_retries_and_remedies_draw_on_one_budget():
    body = "facts: {n: {whole: [1, 20]}}\nrules: [{if: chance(d20 + d20 > 1) and n < 9, forbid: No}, {allow: Yes}]"
    assert run_check(check(body), {"n": 1}, budget=Budget(20_000)).verdict == "forbidden"
    with pytest.raises(TooMuchWork):
        run_check(check(body), {}, budget=Budget(20_000))
    assert remedies(check(body), {"n": 1}, budget=Budget(20_000)) == []
    assert [change.value for change in remedies(check(body), {"n": 1})] == [9]


formulas = st.recursive(
    st.sampled_from(["n", "side", "0", "2.5", "'fire'", "'hits'", "none", "true", "[]", "d4", "chance(d4 > 1)"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from([*"+-*/%<", "//", "==", "in", "or"]), inner)
        | st.builds("{}({})".format, st.sampled_from(sorted(ARGUMENTS)), st.lists(inner, max_size=3).map(", ".join))
        | st.builds(str.format, st.sampled_from(["[{}, {}]", "({})[{}]", "[{} for x in {}]"]), inner, inner)
    ),
    max_leaves=5,
)


@given(formulas, st.sampled_from(['value: "@"', 'chance: "@"', 'allow: "{@} {@|a|b|c}"', '{allow: Yes, chart: "@"}']))
def test_any_expression_gives_a_ruling_or_a_message(formula, ruling):
    try:
        said = rule(f"{FACTS}rules:\n- {ruling.replace('@', formula)}", tables_fire=TABLE).summary
    except UmpireError as error:
        said = error
    assert said.in_language("ru")
