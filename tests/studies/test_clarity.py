from foiltalk.studies.clarity import clarity_warning


def test_only_a_noisy_release_is_said_to_give_few_clear_answers(clinic, clinic_release):
    assert clarity_warning(clinic_release) is None
    assert "Few answers will be clear" in clarity_warning(clinic.release(clinic.rows(200), epsilon=0.3))
