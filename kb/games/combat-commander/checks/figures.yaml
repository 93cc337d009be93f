id: cc-figure
title: {en: Numbers in the rules, ru: Числа из правил, de: Zahlen aus den Regeln, fr: Valeurs données par les règles}
rules: [{use: figures}]
