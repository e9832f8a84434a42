# Tasks on public tables, where each seed has its own split. Those in no suite failed admission.

law_parity:
  about: "Law school: the rates at which two groups by race are predicted to pass differ by at most 0.05"
  suites: [parity]
  task:
    _target_: saddlebench.datasets.table.public.PublicTable
    <<: &common {compare: pairs, tolerance: 0.05, hidden: [16], batch_size: 256, balanced: true, sharpness: 8}
    path: tables/law_school_clean.csv
    target: pass_bar
    group: race
  setup: &setup
    paper: {steps: 2000, evaluations: 10}
    quick: {steps: 300, evaluations: 3}
    ranked: {split_seed: null, rows: 128000, evaluations: 5, feasibility: 0.01, task: {val_share: 0.25}}
  hp: &hp
    all:
      default: {optimizer: adam, schedule: cosine, lr: 0.01, proxy: true}
wage_parity:
  like: law_parity
  about: "CPS 1988, wages above the median: two ethnic groups' positive rates differ by at most 0.05"
  task: {path: tables/CPS1988.csv, target: wage, threshold: 522.32, group: ethnicity}
insurance_parity:
  like: law_parity
  about: "Wives' health insurance, with survey weights: Hispanic and other women's rates differ by at most 0.02"
  task: {path: tables/HI.csv, target: whi, group: hispanic, weight: wght, tolerance: 0.02}
  setup: &narrow
    ranked: {feasibility: 0.004}
bank_parity:
  like: law_parity
  about: "Bank marketing: three marital groups' positive rates differ by at most 0.01"
  task: {path: tables/bank-full.csv, target: "y", group: marital, tolerance: 0.01}
  setup:
    ranked: {feasibility: 0.002}

law_odds:
  like: law_parity
  about: "Law school: two groups by race have true and false positive rates within 0.05 of each other"
  suites: [parity]
  task: {criterion: equalised_odds}
credit_recall:
  like: law_parity
  about: "Credit card defaults: each sex has a recall of at least 0.6"
  task:
    {path: tables/credit-card-clients.csv, target: default payment, group: SEX, criterion: least_recall,
     compare: overall, tolerance: 0.6}
bank_recall:
  like: credit_recall
  about: "Bank marketing: each marital group has a recall of at least 0.6"
  suites: [rates]
  task: {path: tables/bank-full.csv, target: "y", group: marital}
acs_ga_odds:
  about: "ACSIncome, Georgia: two groups by race have true and false positive rates within 0.02"
  suites: [parity]
  task:
    _target_: saddlebench.datasets.fairness.acs_income.AcsFairness
    <<: *common
    state: GA
    group: race
    criterion: equalised_odds
    tolerance: 0.02
  setup:
    <<: *setup
    ranked: {split_seed: null, rows: 128000, evaluations: 5, feasibility: 0.004, task: {val_share: 0.25}}
  hp: *hp

acs_il_fifths:
  like: acs_ga_odds
  about: "ACSIncome, Illinois: four groups by sex and race meet the four-fifths rule"
  suites: [parity]
  task: {state: IL, group: [sex, race], criterion: parity, compare: least_ratio, tolerance: 0.8}
  setup:
    ranked: {feasibility: 0.01}
acs_ma_fifths:
  like: acs_il_fifths
  about: "ACSIncome, Massachusetts: three marital groups meet the four-fifths rule"
  suites: [parity]
  task: {state: MA, group: marital3}
dutch_fifths:
  about: "Dutch census: the sexes meet the four-fifths rule"
  suites: [parity]
  task:
    _target_: saddlebench.datasets.fairness.dutch.Dutch
    <<: *common
    group: sex
    compare: least_ratio
    tolerance: 0.8
  setup:
    <<: *setup
    ranked: {split_seed: null, rows: 64000, evaluations: 3, feasibility: 0.01, task: {val_share: 0.25}}
  hp: *hp
crime_parity:
  like: law_parity
  about: "Communities and crime: two groups' rates of predicted high crime differ by at most 0.2"
  suites: [parity, long]
  task:
    {path: tables/communities_crime.csv, target: ViolentCrimesPerPop, threshold: 0.15, group: Black,
     drop: [state, communityname, fold, class], tolerance: 0.2, batch_size: 64}
  setup:
    ranked: {rows: 32000, feasibility: 0.02}

crime_means:
  like: law_parity
  about: "Communities and crime: two groups' mean predictions differ by at most 0.2 standard deviations"
  suites: [regression, long]
  task:
    {path: tables/communities_crime.csv, kind: regression, target: ViolentCrimesPerPop, group: Black,
     drop: [state, communityname, fold, class], tolerance: 0.2, batch_size: 64}
  setup:
    ranked: {rows: 32000, feasibility: 0.02}
earnings_means:
  like: law_parity
  about: "CPS 2008: eight groups' mean predicted earnings differ by at most 0.05 standard deviations"
  suites: [regression]
  task: {path: tables/CPSSW8.csv, kind: regression, target: earnings, group: [gender, region], group_as_input: true}
  setup: &brief
    ranked: {rows: 64000, evaluations: 3}
hours_means:
  like: law_parity
  about: "Wives' hours of work: the mean predictions for women with and without cover differ by at most 0.1"
  suites: [regression]
  task: {path: tables/HI.csv, kind: regression, target: whrswk, group: hhi, tolerance: 0.1}
wage_means:
  like: law_parity
  about: "CPS 1988: the mean predicted wages of part-time and other workers differ by at most 0.2 standard deviations"
  task: {path: tables/CPS1988.csv, kind: regression, target: wage, group: parttime, group_as_input: true, tolerance: 0.2}
  setup: *brief
