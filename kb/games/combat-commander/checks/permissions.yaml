id: cc-permission
title: {en: "Is it allowed?", ru: "Разрешено ли это?", de: "Ist das erlaubt?", fr: "Est-ce permis ?"}
rules: [{use: permissions}]
