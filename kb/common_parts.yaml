# The parts that any pack's checks may use. docs/checks.md says which tables they read.

- id: figures
  part: true
  facts:
    figure: {label: {en: Asked for, ru: Что нужно узнать, de: Gesucht, fr: Valeur cherchée}, table: figures, asked: true}
    times: {label: {en: How many times over, ru: Сколько раз, de: Wie oft, fr: Combien de fois}, whole: [1, 100], default: 1}
  let:
    key: cell("figures", figure, "number")
    each: abs(number(key))  # a penalty's name says that it is taken off
    total: each * times
  rules:
  - clause: "{source(key)}"
    step: {en: "{figure}: {each}.", ru: "{figure}: {each}.", de: "{figure}: {each}.", fr: "{figure} : {each}."}
    rules:
    - if: times > 1
      step:
        en: "In all: {times} × {each} = {total}."
        ru: "Всего: {times} × {each} = {total}."
        de: "Insgesamt: {times} × {each} = {total}."
        fr: "En tout : {times} × {each} = {total}."
  - {value: total, say: previous}

# The first row that applies decides. An unknown condition is asked for only where it could change that.
- id: permissions
  part: true
  facts:
    action: {label: {en: Action, ru: Действие, de: Handlung, fr: Action}, table: permission-actions, asked: true}
    who: {label: {en: Who acts, ru: Кто действует, de: Wer handelt, fr: Qui agit}, table: permission-actors}
    holds:
      label: {en: What is so, ru: Что верно, de: Was zutrifft, fr: Ce qui est vrai}
      table: permission-conditions
      list: 12
      default: []
    fails:
      label: {en: What is not so, ru: Что неверно, de: Was nicht zutrifft, fr: Ce qui est faux}
      table: permission-conditions
      list: 12
      default: []
  let:
    when: cell("permissions", row, "when")
    unless: cell("permissions", row, "unless")
    actors: cell("permissions", row, "who")
    could_apply: >-
      not any([one in not_so for one in when] + [one in so for one in unless]) and (not actors or who in actors)
    outcomes: unique([cell("permissions", one, "may") for one in possible] + ([] if decided else [none]))
    unsaid: ([name("permission-conditions", one) for one in unique(unknown)])
    label: name("permission-conditions", condition)
  rules:
  - set:
      own: rows("permissions", "action", action)
      conditions: >-
        unique([one for each in own for one in cell("permissions", each, "when") + cell("permissions", each, "unless")])
      so: []
      not_so: []
      possible: []
      unknown: []
      decided: false
  - if: conditions
    set:
      so: holds + [one for one in cell("permission-actions", action, "assumes") if one not in fails]
      not_so: fails + [one for one in cell("permission-actions", action, "assumes_not") if one not in holds]
    rules:
    - for: condition in holds
      if: condition in fails
      fact: fails
      invalid:
        en: “{condition}” cannot be both so and not so.
        ru: «{condition}» не может быть и верным, и неверным.
        de: „{condition}“ kann nicht zugleich zutreffen und nicht zutreffen.
        fr: « {condition} » ne peut pas être à la fois vrai et faux.
  - for: row in own
    if: not decided and could_apply
    set:
      open: ([one for one in when + unless if one not in so + not_so])
      possible: possible + [row]
      unknown: unknown + open
      decided: not open
  - if: len(outcomes) > 1
    clause: '{source("permissions", possible[0])}'
    fact: holds
    ask:
      en: "It depends on what was not said: {unsaid}."
      ru: "Это зависит от того, о чём не сказано: {unsaid}."
      de: "Das hängt von Ungesagtem ab: {unsaid}."
      fr: "Cela dépend de ce qui n’a pas été dit : {unsaid}."
  - set:
      row: (possible or own)[-1]
    clause: '{source("permissions", row)}'
    gaps: '{cell("permissions", row, "gap") if decided else none}'
    rules:
    - if: stated(who) and any([cell("permissions", one, "who") != [] for one in own])
      step: {en: "Who acts: {who}.", ru: "Кто действует: {who}.", de: "Wer handelt: {who}.", fr: "Qui agit : {who}."}
    - for: condition in conditions
      first:
      - if: condition in holds
        step: {en: "{label}: yes.", ru: "{label}: да.", de: "{label}: ja.", fr: "{label} : oui."}
      - if: condition in fails
        step: {en: "{label}: no.", ru: "{label}: нет.", de: "{label}: nein.", fr: "{label} : non."}
      - if: condition in so
        step:
          en: "{label}: yes (assumed)."
          ru: "{label}: да (по умолчанию)."
          de: "{label}: ja (angenommen)."
          fr: "{label} : oui (supposé)."
      - if: condition in not_so
        step:
          en: "{label}: no (assumed)."
          ru: "{label}: нет (по умолчанию)."
          de: "{label}: nein (angenommen)."
          fr: "{label} : non (supposé)."
    - if: outcomes[0] == none
      undecided:
        en: "The text does not decide this case: {action}."
        ru: "Текст не решает этот случай: {action}."
        de: "Der Text entscheidet diesen Fall nicht: {action}."
        fr: "Le texte ne tranche pas ce cas : {action}."
    - if: outcomes[0]
      allow: {en: "Allowed: {action}.", ru: "Разрешено: {action}.", de: "Erlaubt: {action}.", fr: "Permis : {action}."}
    - forbid: {en: "Not allowed: {action}.", ru: "Не разрешено: {action}.", de: "Nicht erlaubt: {action}.", fr: "Interdit : {action}."}
