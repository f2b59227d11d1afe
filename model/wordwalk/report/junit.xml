<?xml version="1.0" encoding="utf-8"?>
<testsuites name="{{ report.specification }}">
{% for grade in grades %}
  {% set name = text([grade.submission.name]) %}
  <testsuite name="{{ name }}" tests="{{ report.tests | length }}" failures="{{ grade.failed }}" errors="0">
    <properties><property name="mark" value="{{ '%g' % grade.mark }}"/></properties>
    {% for test in report.tests %}
    {% set number = loop.index %}
    <testcase classname="{{ name }}" name="{{ number }}. {{ test.name }}">
      {% for group in grade.groups if number in group.numbers %}
      <failure message="{{ group.example.fault.rule }}" type="{{ group.example.kind }}">
        {{- text(report.group_lines(grade, group)) if number == group.numbers[0] -}}
      </failure>
      {% endfor %}
      {% if not grade.built %}
      <failure message="{{ text([grade.problem]) }}" type="not run"/>
      {% endif %}
    </testcase>
    {% endfor %}
    <system-out>{{ text(report.summary(grade)) }}</system-out>
  </testsuite>
{% endfor %}
</testsuites>
