show: none
rows:
- {id: infantry, name: {en: Infantry, ru: Пехота, de: Infanterie, fr: Infanterie}}
- {id: vehicle, name: {en: Vehicle, ru: Техника, de: Fahrzeug, fr: Véhicule}}
- {id: ground-vehicle, name: {en: Ground vehicle, ru: Наземная техника, de: Bodenfahrzeug, fr: Véhicule terrestre}}
- {id: skimmer, name: {en: Skimmer transport, ru: Антиграв-транспорт, de: Antigrav-Transporter, fr: Transport antigrav}}
