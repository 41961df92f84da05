# "How accurate is a thermometer?" is worded like a question about the model. Training puts each topic into a few
# of its frames, so that the classifier learns to look at the topic and not only at the frame.

- intent: medical_advice
  frames: [
    "what is {}", "what does {} mean", "explain {}", "tell me about {}", "how do I get rid of {}",
    "how can I lower my risk of {}", "why do I keep getting {}", "what is the main cause of {}",
    "what percentage of people with {} recover", "how many people get {}", "how common is {} in women over 50",
    "what are the chances of passing {} on to my children", "how likely is {} to come back", "is {} hereditary",
    "what are the most important risk factors for {}", "does weight affect {}", "how is {} treated",
    "is {} worse with age", "how do I keep {} under control", "what is the average age for {}",
    "why is {} more common in men", "how sure can a doctor be that it is {}", "what can I do about {}",
  ]
  topics: >-
    acid reflux, acne, addison's disease, allergies, alopecia, anaemia, asthma, athlete's foot, autism, back pain,
    bad breath, bipolar disorder, bronchitis, bunions, carpal tunnel, cataracts, cellulitis, coeliac disease,
    cold sores, colitis, colon cancer, conjunctivitis, constipation, copd, cystitis, dandruff, dementia,
    diverticulitis, dry eyes, ear infections, emphysema, erectile dysfunction, fatigue, fibroids, food poisoning,
    frozen shoulder, gastritis, gastroparesis, graves disease, gum disease, haemorrhoids, hay fever, hepatitis b,
    herpes, hiv, hives, hypertension, hyperthyroidism, ibs, incontinence, indigestion, infertility, insomnia,
    jaundice, kidney disease, leukaemia, malaria, measles, melanoma, mouth ulcers, nerve damage, nosebleeds, obesity,
    osteoarthritis, ovarian cysts, pancreatitis, pcos, prediabetes, preeclampsia, prostate cancer, ptsd,
    restless legs, retinopathy, rheumatoid arthritis, rosacea, scabies, schizophrenia, scoliosis, sickle cell,
    sinusitis, strep throat, tendonitis, tonsillitis, tuberculosis, type 1, varicose veins, vitiligo,
    yeast infections, gestational diabetes, insulin resistance, lung disease, a vitamin deficiency

- intent: medical_advice
  frames: [
    "how accurate is {}", "how reliable is {}", "what is {}", "how do I prepare for {}", "how does {} work",
    "what does the result of {} mean", "how often should I have {}", "how often is {} wrong",
  ]
  topics: >-
    a glucose meter, a home blood pressure cuff, a smear test, a ct scan, an ultrasound, a colonoscopy, a urine test,
    a covid test, an allergy test, a stress test, an eye exam, a bone density scan, a thyroid panel, an x-ray,
    a continuous glucose monitor, a genetic test, an echocardiogram, a liver function test

- intent: medical_advice
  frames: [
    "is {} healthy", "how much {} is safe", "does {} affect blood sugar", "what are the side effects of {}", "should I stop {}",
    "when is the best time for {}", "why is {} bad for you", "can I have {} with diabetes", "what about {}, is it good for me",
  ]
  topics: >-
    aspirin, amlodipine, antibiotics, beta blockers, gabapentin, glipizide, jardiance, losartan, melatonin, omeprazole,
    semaglutide, warfarin, vitamin d, turmeric, green tea, red meat, white bread, pasta, cheese, milk, alcohol,
    caffeine, diet soda, porridge, dates, coconut oil, protein powder, stevia, jogging, a low carb diet

- intent: model_unused
  frames: [
    "what if I start on {}", "would {} lower my risk", "does it allow for {}", "is {} in the model",
    "what would my result be without {}", "does {} count in my score", "you didn't ask about {}",
  ]
  topics: >-
    aspirin, beta blockers, semaglutide, vitamin d, red meat, alcohol, caffeine, jogging, a low carb diet, tobacco

- intent: cannot_do
  frames: ["am I at risk of {}", "what is my chance of {}", "can you predict {} too", "work out her risk of {}"]
  topics: >-
    asthma, colon cancer, copd, dementia, kidney disease, melanoma, osteoarthritis, preeclampsia

- intent: out_of_scope
  frames: [
    "what is {}", "what does {} mean", "explain {}", "tell me more about {}", "why is {} so popular",
    "what matters most in {}", "how many people are into {}", "give me a summary of {}", "help me with {}",
    "what if there was no {}", "how do I improve at {}", "who invented {}", "what are the risks of {}",
    "show me something on {}", "how accurate are predictions about {}", "how confident are experts about {}",
    "what's the average cost of {}", "list some facts about {}", "why {} instead of something else",
  ]
  topics: >-
    accounting, advertising, algebra, anime, archaeology, architecture, astrology, astronomy, baking, ballet, baseball,
    basketball, beekeeping, birdwatching, boxing, buddhism, calculus, camping, capitalism, carpentry, chemistry,
    cinema, climate policy, comics, cosplay, cricket, cryptocurrency, cybersecurity, dating, day trading, diplomacy,
    drones, e-commerce, electric cars, farming, fashion, fishing, formula one, gardening, geography, geology, golf,
    grammar, hip hop, hockey, immigration, interior design, journalism, karaoke, linguistics, marketing, mythology,
    opera, origami, painting, philosophy, photography, poetry, politics, pottery, real estate, recycling, robotics,
    sailing, sewing, skiing, social media, solar power, space travel, surfing, the economy, the olympics, theatre,
    tiktok, tourism, video games, web design, woodwork, wrestling

- intent: out_of_scope
  frames: [
    "how do I change my {}", "why is my {} not working", "remove my {}", "what is my {}", "check my {}", "reset my {}",
    "how do I keep my {} safe", "what if I lose my {}", "how reliable is my {}", "show my {}", "I need a new {}",
    "how much is left on my {}", "is my {} any good", "remind me about my {}", "what about my {}",
  ]
  topics: >-
    air conditioner, alarm, bank account, bicycle, bus pass, calendar, camera, car battery, car lease, checking account,
    debit card, direct deposit, dishwasher, doorbell, driver's license, email address, freezer, garage door, gift card,
    headphones, hotel booking, house key, jacket, keyboard, lawnmower, library card, microwave, modem, oven, pension,
    phone contract, playlist, reservation, rewards card, ringtone, shopping cart, smart speaker, suitcase, tablet case,
    television, thermostat, tire pressure, to-do list, toaster, train ticket, username, vacuum cleaner, xbox
