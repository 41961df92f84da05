# Words that neither deny a finding beside them nor put it in doubt. Those in `cues.yml` need no place here.
small words: >-
  you your our us we some such very quite pretty fairly rather bit much most lot lots too here o btw fyi lol sadly
  unfortunately afraid apparently obviously basically honestly definitely certainly clearly completely perfectly
  properly indeed truly because during through throughout into onto upon whatsoever far way sort kinda anyway else
  tells tell admitted mention add forgot thing hi hello hey dear thank guess suppose admit admits truth thankfully luckily happily
  turned proved come
times: >-
  ago always often daily regularly nowadays recently recent lately newly long longstanding standing term time times
  nights life lifelong whole ages decades decade teens childhood birth twenties thirties forties fifties sixties seventies
  morning mornings evening night yesterday spring summer autumn winter christmas easter january february march april
  june july august september october november december monday tuesday wednesday thursday friday weekend finally
  eventually started began start remains remain continues continue retired retirement
degrees: >-
  mild moderate severe marked slight light heavy chronic acute essential paroxysmal persistent permanent stable
  uncontrolled poorly treated untreated managed established definite occasional social active benign primary stage
  grade onset adult dependent bad small large tiny big minor major moderately extensive
sources: >-
  letter report paper form sheet chart notes page list register summary discharge addendum review referral clinic
  doc write wrote specialist registrar cardiology tracing ecg ekg monitor monitoring holter scan imaging study protocol echo noted reported
  documented recorded coded listed written ticked classed classified reclassified reads shown demonstrated revealed
  reveals mentions describes described presents presenting presented complains complaining complaint experienced
  elicited induced provoked reproduced tested checked done performed criteria meets abnormality changes finding findings printout background comorbid
  comorbidities interpretation impression
the body: >-
  chest pain heart tightness angina exertional exercise exertion walking walk stairs effort left ventricular lv voltage
  mpi spect segment wave waves st sinus rhythm inferior anterior lateral septal apical wall perfusion nuclear mps defect stress
  rest pattern blood pressure sugar
habits and treatment: >-
  touched cigarette cigarettes cigs pack packs pipe cigar tablets tablet pills medication meds treatment diet take
  taking
