site_name: Notes
site_url: !ENV SITE_URL
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Go dark }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Go light }
extra_javascript:
  - queenstep.js
markdown_extensions:
  - attr_list
