- id: opents-check
  name: opents check
  description: Find faults in Tiberian Sun maps, AI files and rules.
  entry: opents check
  language: python
  files: '(?i)(\.(map|mpr)|(^|/)(ai|aifs|rules|firestrm)\.ini)$'
  exclude: '(?i)\.([cm]?[jt]s|css)\.map$'
  require_serial: true
